package dev.runboard.examples.bank.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.runboard.examples.bank.events.AccountEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

class AccountTest {
    private final Account account = new Account(
            "a",
            List.of(
                    new AccountEvent.Opened("a", "Alice"),
                    new AccountEvent.Deposited("a", 100),
                    new AccountEvent.CardIssued("a", "hash")));

    @Test
    void freezingFlagsOnlyALargeBalance() {
        account.freeze();
        account.deposit(9_900);
        account.freeze();

        assertThat(account.unsaved())
                .containsExactly(
                        new AccountEvent.Frozen("a"),
                        new AccountEvent.Deposited("a", 9_900),
                        new AccountEvent.Frozen("a"),
                        new AccountEvent.Flagged("a"));
    }

    @Test
    void isRebuiltFromItsHistoryAndKeepsOnlyNewEventsToSave() {
        account.withdraw(40, "hash");

        assertThat(account.state()).isEqualTo(new AccountState("a", "Alice", 60, true));
        assertThat(account.readVersion()).isEqualTo(3);
        assertThat(account.unsaved()).containsExactly(new AccountEvent.Withdrawn("a", -40));
    }

    @Test
    void refusesWhatItsRulesForbidAndRecordsNothing() {
        assertThatThrownBy(() -> account.withdraw(101, "hash")).hasMessage("Alice has 100, which does not cover 101.");
        assertThatThrownBy(() -> account.withdraw(1, "other")).hasMessageContaining("not the code");
        assertThatThrownBy(() -> account.deposit(-5)).hasMessageContaining("not -5");
        assertThatThrownBy(() -> Account.open("b", " ")).hasMessageContaining("owner");
        assertThat(account.unsaved()).isEmpty();
    }

    @Test
    void closingPaysOutTheRestAndEndsAllChanges() {
        account.close();

        assertThat(account.unsaved()).containsExactly(new AccountEvent.Closed("a", -100));
        assertThatThrownBy(() -> account.deposit(1)).hasMessage("Alice's account is closed.");
    }
}
