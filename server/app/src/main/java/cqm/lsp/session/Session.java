package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.lsp.protocol.ClientFeatures;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * The analysis, the open documents and the client, as the code that answers an LSP request sees them. Only one thread
 * may use it.
 */
public record Session(Analysis analysis, OpenDocuments documents, ClientFeatures abilities, LanguageClient client) {}
