package dev.runboard.store;

import static java.util.Objects.requireNonNullElse;

import java.io.FileNotFoundException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for a fault of a file that may travel, as in a notification, and so name no path of this machine. */
public final class DiskFault {
    private DiskFault() {}

    /** The message of anything but a file's fault is left as it is. */
    public static String reason(Throwable fault) {
        if (fault instanceof FileSystemException ofFile) {
            return requireNonNullElse(ofFile.getReason(), impliedBy(ofFile));
        }
        String message = requireNonNullElse(fault.getMessage(), "no reason given");
        // java.io says "/the/file (Permission denied)".
        return fault instanceof FileNotFoundException ? message.replaceFirst("(?s)^.* \\((.*)\\)$", "$1") : message;
    }

    private static String impliedBy(FileSystemException fault) {
        if (fault instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (fault instanceof NoSuchFileException) {
            return "No such file or directory";
        }
        return fault instanceof FileAlreadyExistsException
                ? "A file is in the way"
                : fault.getClass().getSimpleName();
    }
}
