package dev.runboard.wire;

import dev.runboard.model.Host;
import dev.runboard.model.PlannedStep;
import dev.runboard.model.SourcePointer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One scenario of the catalog.
 *
 * @param allowSetting for an entry that is not allowed, the line of configuration that allows it
 * @param problem why it cannot run even when allowed
 * @param skipReason why it is skipped when run
 * @param steps the planned steps, each parent before its children
 * @param omittedSteps how many more are planned than listed
 * @param alone whether nothing else of its run may run beside it
 */
public record CatalogEntry(
        String id,
        String feature,
        String name,
        @Nullable String description,
        List<String> tags,
        Host host,
        boolean allowed,
        @Nullable String allowSetting,
        @Nullable String problem,
        @Nullable String skipReason,
        int retries,
        @Nullable SourcePointer source,
        List<PlannedStep> steps,
        int omittedSteps,
        List<CatalogVariant> variants,
        List<CatalogParameter> parameters,
        boolean alone) {}
