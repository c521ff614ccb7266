package dev.runboard.examples.bank.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeePolicyTest {
    @ParameterizedTest
    @CsvSource({"false,49,WAIVED", "false,50,SENDER", "true,49,RECEIVER", "true,50,SENDER"})
    void thePlantedBugTouchesOnlySmallTransfers(boolean plantedBug, long amount, FeePolicy.Payer payer) {
        assertThat(new FeePolicy(plantedBug).payerFor(amount)).isEqualTo(payer);
    }
}
