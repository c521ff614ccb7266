package dev.runboard.runners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.event.TestEvent.Bound;
import dev.runboard.eventmodel.view.Coverage;
import dev.runboard.eventmodel.view.SliceCoverage;
import dev.runboard.eventmodel.view.SpecificationResult;
import dev.runboard.fixtures.FakeRunner;
import dev.runboard.fixtures.Remote;
import dev.runboard.model.Checkout;
import dev.runboard.wire.RunnerState;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SlicesTest extends OnARunnersBoard {
    private static final String SLOW = "com.acme.TillIT#rings";

    @BeforeEach
    void aBuildBindsItsTestsToASlice() {
        Remote build = new Remote(console, "mvn", "p")
                .send(new RunOpened("till", null, null, false, FakeRunner.CHECKOUT, null, false, false));
        FakeRunner.send(build, ADDS, PRINTS, SLOW)
                .send(
                        new Bound(1, "Till", "Sell"),
                        new Bound(2, "Till", "Sell"),
                        new Bound(3, "Till", "Sell"),
                        new RunSealed());
        console.clock.advance(Duration.ofSeconds(1));
    }

    private SliceCoverage slice() {
        return console.get("/api/event-model/coverage?model=Till", Coverage.class)
                .slices()
                .get(0);
    }

    @Test
    void aSliceOffersTheSpecificationsThatARunnerHas() {
        assertThat(slice().runners()).isEmpty();
        assertThat(slice().whyNotRunnable()).contains("runboard resident");
        assertThat(slice().command()).isEqualTo("runboard resident");
        long before = board().models();

        registered();
        assertThat(slice().runners()).singleElement().satisfies(share -> {
            assertThat(share.runner()).isEqualTo("r1");
            assertThat(share.identities()).containsExactlyInAnyOrder(ADDS, PRINTS);
        });
        assertThat(slice().whyNotRunnable()).contains(SLOW, "mvn verify");
        assertThat(slice().command()).isNull();
        assertThat(board().models()).isGreaterThan(before);

        runner.report(RunnerState.BUILD_FAILED);
        assertThat(slice().runners()).isEmpty();
        assertThat(slice().whyNotRunnable()).contains("does not build");
    }

    @Test
    void onlyARunnerWithAllOfAShareIsAChoiceForIt() {
        registered();
        new FakeRunner(console, "r2").register(ADDS);
        new FakeRunner(console, "r3").register(ADDS, PRINTS);

        assertThat(slice().runners().get(0).among()).containsExactly("r1", "r3");
    }

    @Test
    void aRunnerOfAPartOfTheSuiteDropsNothing() {
        runner.partial = true;
        runner.register(ADDS);

        assertThat(slice().specifications()).hasSize(3);
    }

    @Test
    void aScenarioThatAFactoryMayMakeIsNotDropped() {
        Remote build = new Remote(console, "later", "p")
                .send(new RunOpened("till", null, null, false, FakeRunner.CHECKOUT, null, true, false));
        FakeRunner.send(build, "!Till/Opens").send(new Bound(1, "Till", "Sell"), new RunSealed());
        assertThat(slice().specifications()).hasSize(4);
        console.clock.advance(Duration.ofSeconds(1));

        registered();

        assertThat(slice().specifications()).hasSize(4);
    }

    @Test
    void whatTheRunnerOfItsCheckoutNoLongerHasIsDroppedButNotAnIntegrationTest() {
        FakeRunner worktree = new FakeRunner(console, "r2");
        worktree.checkout = new Checkout("acme/till", "/home/alice/other", null, null);
        worktree.register(ADDS);
        assertThat(slice().specifications()).hasSize(3);

        runner.register(ADDS);

        assertThat(slice().specifications())
                .extracting(SpecificationResult::identity)
                .containsExactlyInAnyOrder(ADDS, SLOW);
    }
}
