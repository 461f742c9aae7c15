# For a server with plug-in rulesets, download its /schema.graphql.
schema: ../../schema.graphql
documents: src/*.ts
generates:
  src/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      enumsAsTypes: true
      onlyOperationTypes: true
      useTypeImports: true
      scalars:
        JSON: unknown
