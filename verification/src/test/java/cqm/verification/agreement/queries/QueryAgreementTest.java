package cqm.verification.agreement.queries;

import cqm.verification.agreement.AgreementCheck;
import org.junit.jupiter.api.Test;

/** Tests that cqm and Cassandra accept and reject the same random reads and writes. */
class QueryAgreementTest {
    @Test
    void agreesOnReadsAndWrites() {
        AgreementCheck.check("queries", 2000, RandomQueryScripts::generate);
    }
}
