<tomcat-users>
  <user username="alice" password="secret" roles="librarian"/>
  <user username="bob" password="secret" roles="reader"/>
</tomcat-users>
