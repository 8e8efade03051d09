package cqm.model.table;

import cqm.model.concept.Member;
import cqm.model.concept.MemberPath;
import cqm.model.query.ColumnValue;
import cqm.model.query.RowSource;
import cqm.schema.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A column of a model's table that holds a copy of an entity's attribute, or a value computed from it such as a time
 * bucket. When the attribute changes, every such column must be written.
 */
public record CopiedColumn(TableLayout layout, Column column, ColumnValue.OfPath value) {
    /** Every copy of an attribute; for a reference, the columns that store the key that it points at. */
    public static List<CopiedColumn> of(Member member, List<TableLayout> tables) {
        List<CopiedColumn> copies = new ArrayList<>();
        for (TableLayout layout : tables) {
            for (Column column : layout.table().columns().values()) {
                if (layout.valueOf(column) instanceof ColumnValue.OfPath value
                        && spellings(value.path(), layout.rows()).anyMatch(path -> stores(path, member))) {
                    copies.add(new CopiedColumn(layout, column, value));
                }
            }
        }
        return copies;
    }

    /** The path, and each equivalent path that starts from one side of a join. */
    private static Stream<MemberPath> spellings(MemberPath path, RowSource rows) {
        Stream<MemberPath> joined = rows.matches().stream()
                .flatMap(match -> Stream.of(match.left(), match.right()))
                .flatMap(side ->
                        Stream.ofNullable(rows.graph().route(side, path)).map(side::then));
        return Stream.concat(Stream.of(path), joined);
    }

    private static boolean stores(MemberPath path, Member member) {
        int at = path.steps().lastIndexOf(member);
        return at >= 0 && path.steps().stream().skip(at + 1L).allMatch(Member::isKey);
    }
}
