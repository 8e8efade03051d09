package cqm.lsp;

import cqm.analysis.Analysis;
import java.util.function.BiConsumer;
import org.eclipse.lsp4j.services.LanguageClient;

/** The state of one connection. Only the worker touches it. */
record Session(
        Analysis analysis,
        Documents documents,
        Folders folders,
        Publisher publisher,
        Abilities abilities,
        LanguageClient client) {
    static Session of(LanguageClient client, Abilities abilities, BiConsumer<String, Throwable> log) {
        Analysis analysis = new Analysis(false, log);
        Documents documents = new Documents(analysis);
        Publisher publisher = new Publisher(analysis, documents, client);
        return new Session(
                analysis, documents, new Folders(analysis, documents, publisher), publisher, abilities, client);
    }
}
