package dev.runboard.benchmarks.allure;

import static java.util.Objects.requireNonNull;

import dev.runboard.benchmarks.process.Cache;
import dev.runboard.benchmarks.process.Program;
import dev.runboard.benchmarks.table.Evidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The two lines of Allure Report. Each is installed from npm into the {@link Cache} on first use. */
public enum Allure {
    TWO("allure-commandline", "2.46.2"),
    THREE("allure", "3.18.0");

    public static final String ADAPTER_VERSION = "2.35.5";

    private final String npmPackage;
    private final String version;

    Allure(String npmPackage, String version) {
        this.npmPackage = npmPackage;
        this.version = version;
    }

    public String label() {
        return "Allure " + version;
    }

    /** Makes a report from a folder of Surefire's XML, in a process of its own, and says what that cost. */
    Program.Ran generate(Path xml, Path report) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(this == TWO ? "sh" : "node", launcher().toString()));
        command.addAll(List.of("generate", xml.toString(), "-o", report.toString()));
        Program.Ran ran = Program.run(requireNonNull(xml.getParent()), command);
        Evidence.expect("a report from " + label(), true, Files.exists(report.resolve("index.html")));
        return ran;
    }

    Path launcher() throws IOException {
        Path folder = Cache.folder(npmPackage + "-" + version);
        Path installed = folder.resolve("installed");
        if (!Files.exists(installed)) {
            Program.run(
                    folder,
                    List.of(
                            "npm",
                            "install",
                            "--prefix",
                            ".",
                            "--ignore-scripts",
                            "--no-audit",
                            "--no-fund",
                            npmPackage + "@" + version));
            Files.createFile(installed);
        }
        return folder.resolve("node_modules").resolve(npmPackage).resolve(this == TWO ? "dist/bin/allure" : "cli.js");
    }
}
