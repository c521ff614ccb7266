package dev.runboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.runboard.cli.terminal.CommandFailure;
import dev.runboard.database.Migrations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints the migrations for somebody who may run DDL. */
@Command(
        name = "schema",
        description = "Prints the SQL that creates or upgrades Runboard's tables in PostgreSQL.",
        footer = {"  runboard schema --grant shop | psql -v ON_ERROR_STOP=1 shop"},
        sortOptions = false)
final class SchemaCommand implements Runnable {
    @Option(
            names = "--from",
            paramLabel = "VERSION",
            description = "The version that the tables have. Without it there are none yet.")
    int from;

    @Option(names = "--grant", paramLabel = "ROLE", description = "Also lets this role use the tables.")
    @Nullable
    String role;

    @Override
    public void run() {
        if (from < 0 || from > Migrations.LATEST) {
            throw new CommandFailure("There is no version " + from + ". Give --from a number from 0 to "
                    + Migrations.LATEST + ": SELECT max(version) FROM runboard_schema tells which.");
        }
        System.out.writeBytes(Migrations.script(from, role).getBytes(UTF_8));
        System.out.flush();
    }
}
