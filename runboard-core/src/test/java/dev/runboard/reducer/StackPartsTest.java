package dev.runboard.reducer;

import static dev.runboard.model.StackPartKind.FRAMEWORK;
import static dev.runboard.model.StackPartKind.OWN;
import static dev.runboard.model.StackPartKind.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.SourcePointer;
import dev.runboard.model.StackPart;
import java.util.List;
import org.junit.jupiter.api.Test;

class StackPartsTest {
    private static List<StackPart> partsOf(String stack, SourcePointer source) {
        return StackParts.marked(new Failure(FailureKind.ERROR, "m", null, null, null, null, null, source, stack))
                .parts();
    }

    @Test
    void ownFramesStandOutFromTheFrameworks() {
        String stack = """
                java.lang.AssertionError: two
                lines
                \tat app//org.junit.jupiter.api.Assertions.fail(Assertions.java:1)
                \tat com.acme.javax.LedgerTest.books(LedgerTest.java:9)
                \tat com.acme.Ledger$$SpringCGLIB$$0.book(<generated>)
                \tat java.base/java.util.Optional$$Lambda$7/0x01.get(Unknown Source)
                \tat java.base/java.lang.reflect.Method.invoke(Method.java:5)
                Caused by: java.io.IOException
                \tat javalin.Disk.write(Disk.java:2)
                \t... 12 more
                """;

        assertThat(partsOf(stack, null))
                .extracting(StackPart::kind, StackPart::lines)
                .containsExactly(
                        tuple(TEXT, 2),
                        tuple(FRAMEWORK, 1),
                        tuple(OWN, 1),
                        tuple(FRAMEWORK, 3),
                        tuple(TEXT, 1),
                        tuple(OWN, 1),
                        tuple(FRAMEWORK, 1));
    }

    @Test
    void aFrameworksOwnTestsAreItsAuthorsOwn() {
        assertThat(partsOf(
                        "\tat org.junit.ATest.a(ATest.java:1)\n\tat org.mockito.B.b(B.java:1)",
                        new SourcePointer("org/junit/ATest.java", 1)))
                .containsExactly(new StackPart(OWN, 1), new StackPart(FRAMEWORK, 1));
    }
}
