package cqm.ide.structure;

import cqm.parse.SourceFile;
import cqm.syntax.source.Segment;
import cqm.text.Span;
import java.util.ArrayList;
import java.util.List;

/** An entry of the editor's outline: a statement, or a part of one. Its spans are relative to the file. */
public record Outline(String name, String detail, Kind kind, Span span, Span nameSpan, List<Outline> children) {
    public enum Kind {
        KEYSPACE,
        TABLE,
        TYPE,
        INDEX,
        FUNCTION,
        ENTITY,
        RELATIONSHIP,
        QUERY,
        WRITE,
        WORKFLOW,
        KEY,
        FIELD,
        /** It defines nothing: a read, a write, a change or a drop. */
        STATEMENT
    }

    public static List<Outline> of(SourceFile file) {
        List<Outline> items = new ArrayList<>();
        for (int index = 0; index < file.segments().size(); index++) {
            Segment segment = file.segments().get(index);
            Outline item = new OutlineBuilder(segment.text(), file.startOf(index)).statement(segment.statement());
            if (item != null) {
                items.add(item);
            }
        }
        return items;
    }
}
