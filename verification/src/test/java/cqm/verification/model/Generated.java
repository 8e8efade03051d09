package cqm.verification.model;

import static org.assertj.core.api.Assertions.assertThat;

import cqm.finding.Finding;
import cqm.model.Home;
import cqm.model.Model;
import cqm.model.Query;
import cqm.model.script.SchemaScript;
import cqm.model.script.StatementScript;
import cqm.model.table.Read;
import cqm.model.write.Step;
import cqm.schema.Catalog;
import cqm.syntax.FileId;
import cqm.syntax.Segment;
import cqm.testing.Project;
import java.util.List;

/** What cqm generates from a model that has no errors. */
record Generated(Model model, List<Segment> segments, Catalog catalog) {
    static Generated of(Project project, String file) {
        assertThat(project.findings(file)).as(project.text(file)).noneMatch(Finding::isError);
        FileId id = Project.id(file);
        return new Generated(
                project.analysis().model(id),
                project.analysis().script(id),
                project.context(file).finalCatalog());
    }

    String schema() {
        return SchemaScript.of(model, segments, catalog);
    }

    String statements() {
        assertThat(StatementScript.unserved(model, catalog)).map(Query::name).isEmpty();
        return StatementScript.of(model, catalog);
    }

    Read read(String query) {
        return StatementScript.read(model.query(query), model, catalog);
    }

    List<Step> steps(String write) {
        return model.write(write).steps(Home.layouts(model.homes(), catalog));
    }

    void assertPassesCheck() {
        String script = schema() + statements();
        assertThat(Project.of("generated.cql", script).findings("generated.cql"))
                .as(script)
                .noneMatch(Finding::isError);
    }
}
