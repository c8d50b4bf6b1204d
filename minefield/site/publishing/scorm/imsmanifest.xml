<?xml version="1.0" encoding="UTF-8"?>
{#- A platform keeps pupils' work under these identifiers, so they must never change. #}
<manifest identifier="minefield" version="1"
{%- if version == "1.2" %}
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
{%- else %}
  xmlns="http://www.imsglobal.org/xsd/imscp_v1p1"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3"
  xmlns:imsss="http://www.imsglobal.org/xsd/imsss">
{%- endif %}
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>{{ "1.2" if version == "1.2" else "2004 4th Edition" }}</schemaversion>
  </metadata>
  <organizations default="minefield-contents">
    <organization identifier="minefield-contents">
      <title>{{ title }}</title>
      <item identifier="minefield-course" identifierref="minefield-site">
        <title>{{ title }}</title>
        {%- if version != "1.2" %}
        <imsss:sequencing>
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/>
        </imsss:sequencing>
        {%- endif %}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="minefield-site" type="webcontent" href="launch.html"
      adlcp:{{ "scormtype" if version == "1.2" else "scormType" }}="sco">
      {%- for name in names %}
      <file href="{{ name|urlencode }}"/>
      {%- endfor %}
    </resource>
  </resources>
</manifest>
