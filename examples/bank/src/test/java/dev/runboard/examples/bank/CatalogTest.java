package dev.runboard.examples.bank;

import dev.runboard.Runboard;
import dev.runboard.junit.steps.Scenarios;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

/** The console's scenarios as JUnit tests, as CI would run them. Runboard stays on, to record the events that they cause. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "runboard.home=target/runboard-home",
            "runboard.access=local",
            "bank.planted-bug=false",
            "bank.chromium=off",
            "logging.level.root=warn",
            "spring.main.banner-mode=off"
        })
class CatalogTest {
    @TestFactory
    Stream<DynamicTest> catalog(@Autowired Runboard runboard) {
        return Scenarios.asTests(runboard);
    }
}
