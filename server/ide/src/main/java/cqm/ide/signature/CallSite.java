package cqm.ide.signature;

import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What signature help shows: the call or {@code VALUES} list that the cursor is in.
 *
 * @param active the index of the parameter that the cursor is at
 */
public record CallSite(List<Form> forms, int active) {
    /** One signature, which is shown as {@code head(parameters)tail}. */
    public record Form(String head, List<String> parameters, String tail, String documentation) {
        public String label() {
            return head + "(" + String.join(", ", parameters) + ")" + tail;
        }

        /** Where each parameter is in the label. */
        public List<Span> parameterSpans() {
            List<Span> spans = new ArrayList<>();
            int start = head.length() + 1;
            for (String parameter : parameters) {
                spans.add(new Span(start, start + parameter.length()));
                start += parameter.length() + 2;
            }
            return spans;
        }
    }

    /** The index of the first form that has enough parameters. */
    public int likeliest() {
        return IntStream.range(0, forms.size())
                .filter(i -> forms.get(i).parameters().size() > active)
                .findFirst()
                .orElse(0);
    }
}
