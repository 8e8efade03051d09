package cqm.diff.steps;

/**
 * Why a migration statement is commented out unless the user passes {@code --allow-drop}.
 *
 * @param summary completes "This ..., so it needs --allow-drop."
 * @param explanation full sentences that are printed above the statement even when it is allowed; may be empty
 */
public record Harm(String summary, String explanation) {
    public static Harm losing(String explanation) {
        return new Harm("can lose data", explanation);
    }

    public static Harm reviving(String explanation) {
        return new Harm("can bring deleted data back", explanation);
    }

    public static Harm exposing(String explanation) {
        return new Harm("can expose data", explanation);
    }
}
