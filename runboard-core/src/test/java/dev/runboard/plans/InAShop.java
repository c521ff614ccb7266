package dev.runboard.plans;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a shop that has started. */
abstract class InAShop {
    Path home;
    PlannedShop shop;

    @BeforeEach
    void openShop(@TempDir Path folder) {
        home = folder;
        shop = new PlannedShop(home).start();
    }

    @AfterEach
    void closeShop() {
        shop.close();
    }
}
