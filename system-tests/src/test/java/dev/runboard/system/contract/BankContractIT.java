package dev.runboard.system.contract;

import dev.runboard.system.harness.Host;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.nio.file.Path;

/** Spring Boot 3, from its executable jar. */
class BankContractIT extends HostContract {
    @Override
    protected Host start(Path home) throws IOException {
        return HostProcess.bank(home);
    }

    @Override
    protected String passingScenario() {
        return "Transfers/Refuses an overdraft";
    }
}
