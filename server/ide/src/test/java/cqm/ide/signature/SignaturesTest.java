package cqm.ide.signature;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.testing.ProjectWithCursor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests signature help: which parameters are shown at the cursor, and which one is active. */
class SignaturesTest {
    private static final String SCHEMA = """
        CREATE TABLE t (id int PRIMARY KEY, m map<int, text>, at timestamp);
        CREATE FUNCTION pad (word text, width int) CALLED ON NULL INPUT RETURNS text LANGUAGE java AS 'return word;';
        """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '~',
            value = {
                "INSERT INTO t (id, m, at) VALUES (|# id int",
                "INSERT INTO t (id, m, at) VALUES (1, {1: 'a', 2: 'b,|# m map<int, text>",
                "INSERT INTO t (id, m, at) VALUES (1, {1: 'a', 2: 'b'}, |);# at timestamp",
                "BEGIN BATCH INSERT INTO t (id) VALUES (1); INSERT INTO ks.other (a, b) VALUES (now(), |# b",
                "INSERT INTO t (id, m) VALUES (1, {1: pad('a', |# width int",
                "SELECT max_timeuuid(| FROM t# timestamp",
                "SELECT pad('a', 1)| FROM t# none",
                "INSERT INTO pad (|# none",
                "query q { SELECT * FROM A BUCKET BY hash(id, |) }# shards"
            })
    void theCurrentParameterIsKnown(String text, String parameter) {
        ProjectWithCursor at = ProjectWithCursor.of("a.cqm", text, "s.cql", SCHEMA);
        CallSite call = Signatures.at(at.analysis(), at.file(), at.offset());
        CallSite.Form form = call == null ? null : call.forms().get(call.likeliest());
        assertThat(
                        form == null
                                ? "none"
                                : form.parameterSpans().get(call.active()).in(form.label()))
                .isEqualTo(parameter);
    }
}
