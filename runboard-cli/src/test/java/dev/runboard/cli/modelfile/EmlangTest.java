package dev.runboard.cli.modelfile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmlangTest extends Reading {
    @Test
    void everySpellingOfAKeyMeansTheSame() throws IOException {
        assertThat(said(read("""
                slices:
                  A: [{t: T}, {c: C}, {e: E}, {v: V}, {x: X}]
                  B: [{trg: T}, {cmd: C}, {evt: E}, {v: V}, {err: X}]
                  C: [{trigger: T}, {command: C}, {event: E}, {view: V}, {exception: X}]
                """)))
                .map(slice -> slice.substring(2))
                .hasSize(3)
                .containsOnly("kind:command,triggers:[T],commands:[C],emits:[E],readModels:[V],errors:[X]");
    }

    @Test
    void anEventBeforeTheCommandIsConsumedAndLeavesTheKindOpen() throws IOException {
        assertThat(said(read("""
                slices:
                  Show: [{e: Added}, {v: Cart}]
                  Reserve: [{e: Added}, {c: Reserve}, {e: Reserved}]
                  Happens: [{e: Closed}]
                """)))
                .containsExactly(
                        "Show,kind:view,consumes:[Added],readModels:[Cart]",
                        "Reserve,commands:[Reserve],emits:[Reserved],consumes:[Added]",
                        "Happens,emits:[Closed]");
    }

    @Test
    void aSwimlaneStaysInANameOnlyWhereItTellsTwoApart() throws IOException {
        assertThat(said(read("""
                slices:
                  A: [{t: POST /orders/new}, {c: Open}, {e: Order / Created}, {e: Order/Priced}]
                  B: [{e: User/Created}, {e: Priced}]
                """)))
                .containsExactly(
                        "A,kind:command,description:Swimlane: Order,triggers:[POST /orders/new],commands:[Open],emits:[Order/Created,Priced]",
                        "B,description:Swimlane: User,emits:[User/Created,Priced]");
    }

    @Test
    void documentsAddUpAndTheirTestsArePending() throws IOException {
        assertThat(said(read("""
                ---
                slices:
                ---
                slices:
                  Pay:
                    steps:
                    tests:
                      Too little:
                        given:
                        when: [{c: Pay, props: {amount: 1}}]
                        then: [{x: TooLittle}]
                      Later:
                ---
                slices:
                  pay:
                ---
                """))).containsExactly("Pay,errors:[TooLittle],pending:[Too little,Later]", "pay (2)");
    }

    @Test
    void namesThatLookLikeOtherThingsStayText() throws IOException {
        assertThat(said(read("slices:\n  no: [{e: 1.10}, {e: null}, {e: 0x1F}, {e: 2027-01-02}]\n  null:\n  1.10:\n")))
                .containsExactly("no,emits:[1.10,null,0x1F,2027-01-02]", "null", "1.10");
    }

    @Test
    void aliasesAndMergesAreFollowed() throws IOException {
        assertThat(
                        said(
                                read(
                                        "slices:\n  A: [&added {e: Added}]\n  B: [*added, {v: Cart}]\n  C: [{<<: *added, props: {}}]\n")))
                .containsExactly(
                        "A,emits:[Added]", "B,kind:view,consumes:[Added],readModels:[Cart]", "C,emits:[Added]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slices:~  A:~    - c: Pay~      e: Paid | line 3, at slices.A[0]: it has "c, e"
            slices:~  A b:~    - e: Cart/           | line 3, at slices."A b"[0].e: "Cart/" is only a swimlane
            slices:~  A:~    - e:                   | line 3, at slices.A[0].e: a name is missing
            slices:~  A:~    - Paid                 | line 3, at slices.A[0]: it has no type
            slices:~  A:~    step: []               | line 3, at slices.A.step: this key is unknown. Use steps, tests.
            slices:~  A:~    tests: {T: {when: [{e: X}]}} | line 3, at slices.A.tests.T.when[0]: it has "e"
            slices:~  A:~  B:~  A:                  | line 4: the key "A" is also on line 2
            slices:~---~slices:~  A: Pay            | line 4, at slices.A: found "Pay". Put a list here.
            slices:~  A:~   - c: a: b               | line 3: it is not valid YAML
            slices: &all~  A: *all                  | line 2: no value above it
            flows:~  A:                             | line 1: it has "flows"
            """)
    void aFaultNamesItsLine(String lines, String expected) {
        assertThat(faultOf(lines.replace('~', '\n'))).startsWith("shop.txt, " + expected);
    }

    @Test
    void whatTheBoardWouldRefuseIsToldAtItsPlaceInTheFile() {
        assertThat(faultOf("slices:\n  A:\n  B:\n    - c: " + "x".repeat(400)))
                .startsWith("shop.txt, line 3, at slices.B: in its commands, it has 400 characters.");
    }

    @Test
    void bombsAreRefused() {
        StringBuilder laughs = new StringBuilder("slices:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n");
        for (int i = 1; i < 30; i++) {
            laughs.append("  a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ",").repeat(9)));
        }
        assertThat(faultOf(laughs.toString())).contains("line 7: its aliases stand for more than");
        assertThat(faultOf("slices: " + "[".repeat(50_000))).contains("nested more than 100 levels");
        assertThat(faultOf("{\"slices\": " + "[".repeat(50_000))).contains("nested more than 100 levels");
        assertThat(faultOf("slices:\n" + "# filler\n".repeat(300_000))).contains("larger than 2 MB");
    }
}
