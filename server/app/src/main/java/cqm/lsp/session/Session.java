package cqm.lsp.session;

import cqm.analysis.Analysis;
import cqm.lsp.protocol.ClientFeatures;
import org.eclipse.lsp4j.services.LanguageClient;

/** What a request can see and do. It is for one thread, since its analysis is. */
public record Session(Analysis analysis, OpenDocuments documents, ClientFeatures abilities, LanguageClient client) {}
