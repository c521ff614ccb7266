package dev.runboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.database.Migrations;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseCommandsTest {
    @TempDir
    Path home;

    @Test
    void schemaPrintsOneTransactionFromAVersionWithItsGrants() {
        assertThat(Invocation.of(home, "schema", "--grant", "sh\"op").out(0))
                .startsWith("BEGIN;")
                .contains("CREATE TABLE runboard_boards", "ON runboard_boards TO \"sh\"\"op\";")
                .endsWith("COMMIT;\n");
        assertThat(Invocation.of(home, "schema", "--from", Migrations.LATEST).out(0))
                .doesNotContain("CREATE", "GRANT");
        assertThat(Invocation.of(home, "schema", "--from", 99).trouble()).contains("no version 99");
    }
}
