package cqm.verification.agreement.queries;

import cqm.verification.agreement.Agreement;
import org.junit.jupiter.api.Test;

/** Tests that cqm and Cassandra accept and reject the same random reads and writes. */
class QueryAgreementTest {
    @Test
    void agreesOnReadsAndWrites() {
        Agreement.check("queries", 2000, QueryScripts::generate);
    }
}
