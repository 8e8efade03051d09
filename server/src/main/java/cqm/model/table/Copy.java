package cqm.model.table;

import cqm.model.concept.Member;
import cqm.model.concept.Path;
import cqm.model.query.Rows;
import cqm.model.query.Value;
import cqm.schema.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A column that stores an attribute, or something that is computed from it. */
public record Copy(Layout layout, Column column, Value.OfPath value) {
    /** Every copy of an attribute; for a reference, the columns that store the key that it points at. */
    public static List<Copy> of(Member member, List<Layout> tables) {
        List<Copy> copies = new ArrayList<>();
        for (Layout layout : tables) {
            for (Column column : layout.table().columns().values()) {
                if (layout.valueOf(column) instanceof Value.OfPath value
                        && spellings(value.path(), layout.rows()).anyMatch(path -> stores(path, member))) {
                    copies.add(new Copy(layout, column, value));
                }
            }
        }
        return copies;
    }

    /** The path, and each equivalent path that starts from one side of a join. */
    private static Stream<Path> spellings(Path path, Rows rows) {
        Stream<Path> joined = rows.matches().stream()
                .flatMap(match -> Stream.of(match.left(), match.right()))
                .flatMap(side ->
                        Stream.ofNullable(rows.graph().route(side, path)).map(side::then));
        return Stream.concat(Stream.of(path), joined);
    }

    private static boolean stores(Path path, Member member) {
        int at = path.steps().lastIndexOf(member);
        return at >= 0 && path.steps().stream().skip(at + 1L).allMatch(Member::isKey);
    }
}
