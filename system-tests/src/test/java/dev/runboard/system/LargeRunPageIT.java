package dev.runboard.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.NAVIGATION;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.SEARCHBOX;
import static com.microsoft.playwright.options.AriaRole.TREEITEM;
import static dev.runboard.system.harness.Chromium.press;
import static dev.runboard.system.harness.Chromium.the;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.runboard.system.harness.ApiClient;
import dev.runboard.system.harness.Chromium;
import dev.runboard.system.harness.Embedded;
import dev.runboard.system.harness.HeldScenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The run page on a published suite of 3,000 plain tests, in 3 modules of 10 classes each. */
class LargeRunPageIT {
    private static final int TESTS = 3_000;
    private static final int FAILING = 1_250;
    private static final String FAILURE = """
            {"kind":"error","type":"java.lang.ArithmeticException","message":"A cent was lost","stack":\
            "Lost\\n\\tat java.math.BigDecimal.divide(BigDecimal.java:1)\\n\\tat shop.Cart.total(Cart.java:48)"}""";

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @Test
    void aReaderGetsFromTheRunToAFailureAndBackWhileItGoesOn(@TempDir Path home) throws Exception {
        try (Embedded host =
                Embedded.withLocalAccess("jetty", home, new HeldScenario().scenario, (classes, context) -> {})) {
            ApiClient api = new ApiClient(host.mount());
            List<String> events = allButTheLastResult();
            api.publish("large", 1, events);
            String run = host.mount() + "/runs/large";
            Page page = chromium.open(run);
            Locator selected = page.getByRole(TREEITEM, new Page.GetByRoleOptions().setSelected(true));

            assertThat(selected).containsText("case 1250 A cent was lost");
            assertThat(the(page, REGION, "Failure")).isInViewport();

            the(page, SEARCHBOX, "Filter tests").fill("rithmeticexc");
            assertThat(page.getByRole(TREEITEM)).hasCount(3);
            the(page, TREEITEM, "module1 › com.acme › shop").hover();
            the(page, TREEITEM, "module1").getByTitle("Zoom in").click();
            the(page, SEARCHBOX, "Filter tests").clear();
            assertThat(page).hasURL(run + "?in=module1/com.acme/shop");
            assertThat(the(page, BUTTON, "999 passed")).isVisible();

            the(page, LINK, "Open the test’s page").click();
            page.reload();
            assertThat(the(page, NAVIGATION, "Breadcrumb")).containsText("Class12");
            assertThat(page.locator("mark")).hasText("at shop.Cart.total(Cart.java:48)");
            assertThat(page.getByText("BigDecimal.divide")).isHidden();
            assertThat(page.locator("rb-output .err")).hasText("no stock");
            page.goBack();
            assertThat(the(page, BUTTON, "999 passed")).isVisible();

            press(page, "Go to running");
            assertThat(selected).containsText("case 2999");
            assertThat(selected).isInViewport();
            api.publish("large", events.size() + 1, List.of(finished(TESTS - 1), "{\"type\":\"runSealed\"}"));
            assertThat(the(page, BUTTON, "2,999 passed")).isVisible();
            assertThat(selected).isInViewport();

            press(page, "Fold all");
            page.navigate(run + "?fold=all");
            assertThat(page.getByRole(TREEITEM)).hasCount(3);
        }
    }

    private static List<String> allButTheLastResult() {
        List<String> events = new ArrayList<>(List.of("{\"type\":\"runOpened\",\"suite\":\"shop\"}"));
        for (int test = 0; test < TESTS; test++) {
            events.add("""
                    {"type":"testDeclared","test":%1$d,"identity":"case%1$d","name":"case %1$d",\
                    "path":["module%2$d","com.acme","shop","Class%3$d"]}""".formatted(test, test / 1000, test / 100));
            events.add("{\"type\":\"attemptStarted\",\"test\":%d}".formatted(test));
            if (test == FAILING) {
                events.add("""
                        {"type":"logged","test":%d,"stream":"err","text":"\\u001b[31mno stock"}""".formatted(test));
            }
            events.add(finished(test));
        }
        return events.subList(0, events.size() - 1);
    }

    private static String finished(int test) {
        String result = test == FAILING ? "\"failed\",\"failure\":" + FAILURE : "\"passed\"";
        return "{\"type\":\"attemptFinished\",\"test\":%d,\"status\":%s}".formatted(test, result);
    }
}
