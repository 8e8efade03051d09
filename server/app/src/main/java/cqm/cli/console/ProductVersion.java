package cqm.cli.console;

import java.util.Objects;

/** The version of cqm, as the jar's manifest gives it. */
public final class ProductVersion {
    private ProductVersion() {}

    public static String get() {
        return Objects.requireNonNullElse(ProductVersion.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
