package cqm.analysis;

import cqm.syntax.FileId;
import cqm.text.TextEdit;
import java.util.List;
import java.util.Map;

/** A fix as edits of whole files, with each file's own line ends. A file that is not in view is to be created. */
public record Remedy(String title, boolean safe, Map<FileId, List<TextEdit>> edits) {}
