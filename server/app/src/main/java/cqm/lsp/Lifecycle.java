package cqm.lsp;

import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.jspecify.annotations.Nullable;

/**
 * Holds a client to the protocol's order of messages. Before {@code initialize} and after {@code shutdown}, a request gets
 * an error, and any notification but {@code exit} is dropped.
 */
final class Lifecycle {
    private enum State {
        NEW,
        RUNNING,
        SHUT_DOWN
    }

    private volatile State state = State.NEW;
    private MessageConsumer toClient = message -> {};

    void initialized() {
        state = State.RUNNING;
    }

    void shutDown() {
        state = State.SHUT_DOWN;
    }

    boolean isShutDown() {
        return state == State.SHUT_DOWN;
    }

    /** LSP4J calls this for each direction. The endpoint is what takes the client's messages. */
    MessageConsumer wrap(MessageConsumer next) {
        if (!(next instanceof RemoteEndpoint)) {
            toClient = next;
            return next;
        }
        return message -> {
            if (message instanceof RequestMessage request) {
                ResponseError error = errorFor(request.getMethod());
                if (error != null) {
                    ResponseMessage response = new ResponseMessage();
                    response.setRawId(request.getRawId());
                    response.setError(error);
                    toClient.consume(response);
                    return;
                }
            } else if (message instanceof NotificationMessage notification
                    && state != State.RUNNING
                    && !"exit".equals(notification.getMethod())) {
                return;
            }
            next.consume(message);
        };
    }

    private @Nullable ResponseError errorFor(@Nullable String method) {
        boolean initializes = "initialize".equals(method);
        return switch (state) {
            case NEW ->
                initializes
                        ? null
                        : new ResponseError(
                                ResponseErrorCode.ServerNotInitialized, "The first request must be initialize.", null);
            case RUNNING ->
                initializes
                        ? new ResponseError(
                                ResponseErrorCode.InvalidRequest, "The server is already initialized.", null)
                        : null;
            case SHUT_DOWN ->
                new ResponseError(ResponseErrorCode.InvalidRequest, "The server has been shut down.", null);
        };
    }
}
