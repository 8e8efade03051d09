cqm bundles the libraries below, or parts of them, unchanged. Each stays under its own licence. The licences' texts are
in licenses/, and the notices that came with each library are in libraries/.

Each library's source code is on Maven Central, as the "sources" artifact of the coordinates given.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.groupId}:${library.artifactId}:${library.version}
  ${entry.getValue()?join(", ")}<#if library.url??>; ${library.url}</#if>
</#list>
