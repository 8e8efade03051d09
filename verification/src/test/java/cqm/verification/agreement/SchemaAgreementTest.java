package cqm.verification.agreement;

import org.junit.jupiter.api.Test;

/** Tests that cqm and Cassandra accept and reject the same random schema changes. */
class SchemaAgreementTest {
    @Test
    void agreesOnSchemaChanges() {
        AgreementCheck.check("schema", 600, RandomDdl::generate);
    }
}
