package dev.runboard.examples.bank.accounts;

import dev.runboard.eventmodel.Slice;
import dev.runboard.examples.bank.events.AccountEvent;
import dev.runboard.scenario.Progress;
import dev.runboard.scenario.Touches;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Moves money between two accounts, in one transaction. */
@Service
public class TransferService {
    private static final Logger LOG = LoggerFactory.getLogger(TransferService.class);

    private final Ledger ledger;
    private final FeePolicy fees;
    private final Screening screening;

    TransferService(Ledger ledger, FeePolicy fees, Screening screening) {
        this.ledger = ledger;
        this.fees = fees;
        this.screening = screening;
    }

    @Slice(
            value = "Send money",
            command = Transfer.class,
            aggregate = Account.class,
            emits = {AccountEvent.Sent.class, AccountEvent.Received.class, AccountEvent.FeeCharged.class})
    public Receipt send(Transfer transfer) {
        Touches.command(transfer);
        long amount = Account.requireAmount(transfer.amount());
        String reference = Account.requireName("reference", transfer.reference());
        if (Objects.equals(transfer.from(), transfer.to())) {
            throw new Refusal(Refusal.Reason.INVALID, "A transfer needs two different accounts.");
        }
        LOG.info("Transfer \"{}\" of {} is requested", reference, amount);
        return ledger.retrying(() -> {
            Account sender = ledger.load(transfer.from());
            Optional<AccountEvent.Sent> earlier = sender.findSent(reference);
            if (earlier.isPresent()) {
                Progress.checkpoint("reference already settled", reference);
                return Receipt.of(earlier.get());
            }
            return settle(sender, ledger.load(transfer.to()), amount, reference);
        });
    }

    private Receipt settle(Account sender, Account receiver, long amount, String reference) {
        boolean flagged = screening.flags(amount);
        if (flagged) {
            LOG.warn("Transfer \"{}\" of {} is flagged for review", reference, amount);
        }
        FeePolicy.Payer payer = Progress.branch("fee payer", fees.payerFor(amount));
        long fee = payer == FeePolicy.Payer.WAIVED ? 0 : FeePolicy.FEE;

        var sent = new AccountEvent.Sent(
                sender.state().id(),
                -amount,
                receiver.state().owner(),
                reference,
                fee,
                flagged,
                UUID.randomUUID().toString());
        sender.change(sent);
        Progress.checkpoint("sender debited", amount);
        receiver.change(new AccountEvent.Received(
                receiver.state().id(), amount, sender.state().owner()));
        Progress.checkpoint("receiver credited", amount);
        if (fee > 0) {
            Account charged = payer == FeePolicy.Payer.SENDER ? sender : receiver;
            charged.change(new AccountEvent.FeeCharged(charged.state().id(), -fee));
            LOG.info("{} is charged a fee of {}", charged.state().owner(), fee);
        }
        ledger.save(sender, receiver);
        Progress.checkpoint("events stored");
        return Receipt.of(sent);
    }
}
