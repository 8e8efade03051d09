package cqm.verification.agreement;

import org.junit.jupiter.api.Test;

class SchemaAgreementTest {
    @Test
    void agreesOnSchemaChanges() {
        Agreement.check("schema", 600, SchemaScript::generate);
    }
}
