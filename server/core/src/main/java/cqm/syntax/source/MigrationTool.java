package cqm.syntax.source;

/** A migration tool that divides a file into sections with comments of its own. */
public enum MigrationTool {
    GOOSE(false),
    SQL_MIGRATE(false),
    DBMATE(true),
    PILLAR(true),
    LIQUIBASE(true);

    private final boolean markersEndStatements;

    MigrationTool(boolean markersEndStatements) {
        this.markersEndStatements = markersEndStatements;
    }

    /** True if the last statement before one of its markers needs no semicolon. */
    public boolean markersEndStatements() {
        return markersEndStatements;
    }
}
