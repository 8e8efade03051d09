package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.model.Model;
import cqm.model.ModelQuery;
import cqm.model.QueryTable;
import cqm.model.script.SchemaScript;
import cqm.model.script.StatementScript;
import cqm.model.table.QuerySelect;
import cqm.model.write.WriteStep;
import cqm.schema.Catalog;
import cqm.syntax.source.FileId;
import cqm.syntax.source.Segment;
import cqm.testing.TestProject;
import java.util.List;

/** A test helper that gives the schema and the statements that cqm generates from a model with no errors. */
record GeneratedCql(Model model, List<Segment> segments, Catalog catalog) {
    static GeneratedCql of(TestProject project, String file) {
        assertThat(project.findings(file)).as(project.text(file)).noneMatch(Finding::isError);
        FileId id = TestProject.id(file);
        return new GeneratedCql(
                project.analysis().model(id),
                project.analysis().script(id),
                project.context(file).finalCatalog());
    }

    String schema() {
        return SchemaScript.of(model, segments, catalog);
    }

    String statements() {
        assertThat(StatementScript.unserved(model, catalog))
                .map(ModelQuery::name)
                .isEmpty();
        return StatementScript.of(model, catalog);
    }

    QuerySelect read(String query) {
        return StatementScript.read(model.query(query), model, catalog);
    }

    List<WriteStep> steps(String write) {
        return model.write(write).steps(QueryTable.layouts(model.homes(), catalog));
    }

    void assertPassesCheck() {
        String script = schema() + statements();
        assertThat(TestProject.of("generated.cql", script).findings("generated.cql"))
                .as(script)
                .noneMatch(Finding::isError);
    }
}
