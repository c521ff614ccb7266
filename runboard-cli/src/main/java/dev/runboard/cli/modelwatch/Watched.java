package dev.runboard.cli.modelwatch;

import dev.runboard.cli.eventmodel.NameOptions;
import dev.runboard.cli.modelfile.ModelFile;
import dev.runboard.eventmodel.document.ModelDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Where a model comes from. */
sealed interface Watched permits Watched.File, WatchedProject {
    /** The files and folders whose change may change the model. */
    List<Path> inputs();

    /** The documents as they are now, or a {@link CommandFailure}. */
    List<ModelDocument> read(Set<Path> changed, BooleanSupplier stop);

    record File(Path path, NameOptions names) implements Watched {
        @Override
        public List<Path> inputs() {
            return List.of(path);
        }

        @Override
        public List<ModelDocument> read(Set<Path> changed, BooleanSupplier stop) {
            return List.of(ModelFile.read(path, names.name(), names.source()).document());
        }
    }
}
