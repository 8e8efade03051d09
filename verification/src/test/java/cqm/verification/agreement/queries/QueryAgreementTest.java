package cqm.verification.agreement.queries;

import cqm.verification.agreement.Agreement;
import org.junit.jupiter.api.Test;

class QueryAgreementTest {
    @Test
    void agreesOnReadsAndWrites() {
        Agreement.check("queries", 2000, QueryScripts::generate);
    }
}
