<?xml version="1.0"?>
<!DOCTYPE Configure PUBLIC "-//Jetty//Configure//EN" "https://jetty.org/configure_10_0.dtd">
<Configure class="org.eclipse.jetty.ee10.webapp.WebAppContext">
  <Get name="securityHandler">
    <Set name="loginService">
      <New class="org.eclipse.jetty.security.HashLoginService">
        <Set name="name">library</Set>
        <Set name="userStore">
          <New class="org.eclipse.jetty.security.UserStore">
            <Call name="addUser">
              <Arg>alice</Arg>
              <Arg><New class="org.eclipse.jetty.util.security.Password"><Arg>secret</Arg></New></Arg>
              <Arg><Array type="String"><Item>librarian</Item></Array></Arg>
            </Call>
            <Call name="addUser">
              <Arg>bob</Arg>
              <Arg><New class="org.eclipse.jetty.util.security.Password"><Arg>secret</Arg></New></Arg>
              <Arg><Array type="String"><Item>reader</Item></Array></Arg>
            </Call>
          </New>
        </Set>
      </New>
    </Set>
  </Get>
</Configure>
