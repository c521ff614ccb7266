package dev.runboard.formats.report;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent;
import dev.runboard.formats.imports.ResultFiles;
import dev.runboard.formats.imports.ResultFiles.PassedOver;
import dev.runboard.masking.EventMasker;
import dev.runboard.masking.Masking;
import dev.runboard.settings.InvalidSetting;
import dev.runboard.settings.Settings;
import dev.runboard.trouble.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Result files as a board with this process's settings would store them. */
public record MaskedResults(ReportedLog log, List<PassedOver> passedOver) {
    private static final String RUN_ID = "report";

    public static MaskedResults of(ResultFiles files) {
        Masking masking = masking();
        Map<String, byte[]> attachments = new HashMap<>();
        ResultFiles.Imported imported = files.read(attachments::put);
        EventMasker masker = masking.newMasker();
        List<Envelope> log = imported.log();
        log.replaceAll(event -> masked(event, masker));
        return new MaskedResults(
                ReportedLog.of(
                        RUN_ID,
                        log,
                        file -> Optional.ofNullable(attachments.get(file)).map(masker::maskFile)),
                imported.passedOver());
    }

    @SuppressWarnings("ReferenceEquality") // many events hold no text, and come back as they are
    private static Envelope masked(Envelope event, EventMasker masker) {
        RunEvent masked = masker.masked(event.event());
        return masked == event.event()
                ? event
                : new Envelope(event.seq(), event.publisher(), event.n(), event.at(), masked);
    }

    private static Masking masking() {
        Settings settings = Settings.readStandalone(key -> null);
        for (InvalidSetting fault : settings.faults()) {
            if (fault.key().startsWith("runboard.mask.")) {
                throw new Refusal(Refusal.Kind.INVALID, fault.describe());
            }
        }
        List<String> secrets = new ArrayList<>(settings.maskedValues());
        secrets.addAll(settings.tokens().keySet());
        Optional.ofNullable(settings.token()).ifPresent(secrets::add);
        return new Masking(settings.maskedKeys(), secrets);
    }
}
