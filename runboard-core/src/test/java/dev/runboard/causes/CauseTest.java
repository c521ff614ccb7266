package dev.runboard.causes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Failure;
import dev.runboard.model.FailureKind;
import dev.runboard.model.Fault;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CauseTest {
    private static final String SOCKET = "java.base/sun.nio.ch.Net.connect(Net.java:5)";
    private static final String JUNIT = "org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1)";

    private static Cause cause(FailureKind kind, String identity, String message, String... frames) {
        String stack =
                message + Stream.of(frames).map(frame -> "\n\tat " + frame).collect(Collectors.joining());
        String type = kind == FailureKind.ASSERTION ? "AssertionFailedError" : "IOException";
        return new CauseGroups()
                .causeOf(CauseGroups.rowOf(new Fault(
                        1, 0, identity, new Failure(kind, message, type, null, null, null, null, null, stack), null)));
    }

    private static Cause error(String identity, String message, String... frames) {
        return cause(FailureKind.ERROR, identity, message, frames);
    }

    private static Cause assertion(String identity, int actual, String... frames) {
        return cause(FailureKind.ASSERTION, identity, "expected: <70> but was: <" + actual + ">", frames);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            took 1,200.5 ms | took -7 ms
            no order 3f2b8c1e-abcd-4def-8abc-0123456789ab | no order 00000000-0000-4000-8000-000000000000
            closed at 2027-01-02T16:59:00.123Z | closed at 2027-11-12T01:02:03+01:00
            closed on Sat Jan 2 16:59:00 UTC 2027 | closed on Mon Feb 15 01:00:00 UTC 2027
            cannot reach 10.0.0.1:5432 | cannot reach 192.168.10.20:80
            stale Cart@abcdef | stale Cart@1b6d3586
            no order abcdefab-abcd-abcd-abcd-abcdefabcdef | no   order 7
            no mail for +a@example.com | no mail for b.c@example.org
            no mail for alice@example.com | no mail for bob@example.org
            no commit deadbee1 in junit123 | no commit 9f86d081884c in junit99887766
            """)
    void numbersIdsTimesAndAddressesDoNotSplitACause(String one, String other) {
        assertThat(error("a", one).group())
                .isEqualTo(error("b", other).group())
                .isNotEqualTo(error("a", "not " + one).group());
    }

    @Test
    void assertionsOfUnrelatedTestsStayApartButRowsOfOneTestDoNot() {
        String own = "shop.CartTest.adds(CartTest.java:9)";
        String shared = "shop.Checks.balance(Checks.java:4)";

        assertThat(assertion("A#a", 1).group()).isNotEqualTo(assertion("B#b", 1).group());
        assertThat(assertion("A#a[1]", 1).group())
                .isEqualTo(assertion("A#a[2]", 2).group());
        assertThat(assertion("shop.CartTest#adds[1]", 1, JUNIT, own).group())
                .isEqualTo(assertion("shop.CartTest#adds[2]", 2, JUNIT, own).group())
                .isNotEqualTo(assertion("shop.CartTest#pays", 1, JUNIT, "shop.CartTest.pays(CartTest.java:20)")
                        .group());
        assertThat(assertion("A#a", 1, JUNIT, shared).group())
                .isEqualTo(assertion("B#b", 1, JUNIT, shared).group())
                .isNotEqualTo(assertion("C#c", 2, JUNIT, shared).group());
    }

    @Test
    void anErrorFromALibraryIsOneCauseWhoeverCalledIt() {
        String optional = "java.base/java.util.Optional.get(Optional.java:1)";

        assertThat(error("a", "refused", SOCKET, "shop.A.a(A.java:1)").group())
                .isEqualTo(error("b", "refused", SOCKET, "shop.B.b(B.java:1)").group());
        assertThat(error("a", "No value", optional, "shop.A.a(A.java:1)").group())
                .isNotEqualTo(
                        error("b", "No value", optional, "shop.B.b(B.java:1)").group());
    }

    @Test
    void aMessageThatSaysNothingUnitesNothing() {
        assertThat(error("a", "Test failed").group())
                .isNotEqualTo(error("b", "Test failed").group());
        assertThat(error("a", "IOException").group())
                .isNotEqualTo(error("b", "IOException").group());
    }

    @Test
    void aLineThatMovedIsNoNewCauseButAnotherMethodIs() {
        Cause before = error("a", "no row", "shop.Db.read(Db.java:9)");

        assertThat(error("a", "no row", "shop.Db.read(Db.java:12)").differsFrom(before))
                .isFalse();
        assertThat(error("a", "no row").differsFrom(before)).isFalse();
        assertThat(error("a", "no row", "shop.Db.write(Db.java:9)").differsFrom(before))
                .isTrue();
    }
}
