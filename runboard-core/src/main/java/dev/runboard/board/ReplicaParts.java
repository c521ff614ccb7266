package dev.runboard.board;

import dev.runboard.catalog.Catalog;
import dev.runboard.eventmodel.served.Application;
import dev.runboard.formats.exports.ExportRoom;
import dev.runboard.masking.Masking;
import dev.runboard.plans.Deployed;
import dev.runboard.publishing.gallery.GalleryFolder;
import dev.runboard.queue.RunQueue;
import dev.runboard.runs.Runs;
import dev.runboard.settings.Settings;

/** What every replica has, and its coordinator builds on. */
record ReplicaParts(
        Settings settings,
        HostParts host,
        Storage storage,
        Masking masking,
        Runs runs,
        Catalog catalog,
        RunQueue queue,
        Starter starter,
        ExportRoom exports,
        GalleryFolder gallery,
        Application application,
        Deployed deployed) {}
