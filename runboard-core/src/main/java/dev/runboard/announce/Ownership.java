package dev.runboard.announce;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.Set;

/** Whoever can write an announcement decides where test results go, so only this user's own files count. */
final class Ownership {
    private Ownership() {}

    /** Whether this process's user owns the file, and no one else may write it. */
    static boolean isOursAlone(Path file) throws IOException {
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
            if (permissions.contains(PosixFilePermission.GROUP_WRITE)
                    || permissions.contains(PosixFilePermission.OTHERS_WRITE)) {
                return false;
            }
        }
        UserPrincipal owner = Files.getOwner(file);
        return owner.getName().equals(ProcessHandle.current().info().user().orElse(null))
                || owner.equals(ownerOfNewFile(file));
    }

    /** For a user who has no name, as is common in a container. */
    private static UserPrincipal ownerOfNewFile(Path sibling) throws IOException {
        Path probe = sibling.resolveSibling("." + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        Files.createFile(probe);
        try {
            return Files.getOwner(probe);
        } finally {
            Files.deleteIfExists(probe);
        }
    }
}
