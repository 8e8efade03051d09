package cqm.lsp;

import cqm.analysis.Analysis;
import org.eclipse.lsp4j.services.LanguageClient;

/** What a request can see and do. It is for one thread, since its analysis is. */
record Session(Analysis analysis, Documents documents, Abilities abilities, LanguageClient client) {}
