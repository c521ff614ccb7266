package dev.runboard.examples.bank;

import dev.runboard.Runboard;
import dev.runboard.junit.steps.Scenarios;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

/** The console's scenarios as JUnit tests, as CI would run them. They need no console, so none is mounted. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "runboard.enabled=false",
            "bank.planted-bug=false",
            "logging.level.root=warn",
            "spring.main.banner-mode=off"
        })
class CatalogTest {
    @TestFactory
    Stream<DynamicTest> catalog(@Autowired Runboard runboard) {
        return Scenarios.asTests(runboard);
    }
}
