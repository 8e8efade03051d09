package cqm.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/**
 * Tests the options of {@code cqm pull}. The command is parsed and never run, so no connection is opened and no name is
 * resolved.
 */
class PullCommandTest {
    private static boolean usesTls(String... arguments) {
        return CommandLine.populateCommand(new PullCommand(), arguments).usesTls();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "db.example.org",
                "192.0.2.1",
                "2001:db8::1",
                "1::1",
                "::11",
                "0.0.0.0",
                "128.0.0.1",
                "127.0.0.256",
                "0127.0.0.1",
                "127.0.0.1.example.org",
                "localhost.example.org",
                "db.localhost"
            })
    void aLoginToAnotherMachineUsesTlsUnlessTheUserDeclines(String host) {
        assertThat(usesTls("--host", host, "--user", "me")).isTrue();
        assertThat(usesTls("--host", host, "--user", "me", "--no-tls")).isFalse();
        assertThat(usesTls("--host", host)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "LOCALHOST", "127.0.0.1", "127.255.10.9", "::1", "[::1]", "0:0:0:0:0:0:0:1"})
    void aLoginToThisMachineUsesTlsOnlyWhenAsked(String host) {
        assertThat(usesTls("--host", host, "--user", "me")).isFalse();
        assertThat(usesTls("--host", host, "--user", "me", "--tls")).isTrue();
        assertThat(usesTls("--host", host, "--ca-file", "ca.pem")).isTrue();
    }

    @Test
    void refusesOptionsThatContradictEachOther() {
        assertThatThrownBy(() -> usesTls("--tls", "--no-tls")).hasMessageContaining("cannot be combined");
        assertThatThrownBy(() -> usesTls("--ca-file", "ca.pem", "--no-tls")).hasMessageContaining("cannot be combined");
    }
}
