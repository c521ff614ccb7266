package com.acme.features;

import java.nio.file.Files;
import org.junit.jupiter.api.MediaType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;

class MenuTest {
    @Test
    void isPrinted(TestReporter reporter) {
        reporter.publishFile("menu.txt", MediaType.TEXT_PLAIN, file -> Files.writeString(file, "coffee"));
    }
}
