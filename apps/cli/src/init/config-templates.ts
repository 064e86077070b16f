const EXAMPLE = `# Name your tool modules, and the APIs that they call:
# modules: [./dist/billing.module.js]
# apis:
#   billing:
#     baseUrl: http://127.0.0.1:3000
#     auth: { headers: { Authorization: 'Bearer \${BILLING_TOKEN}' } }`;

export function moduleConfig(name: string): string {
  return `modules: [./dist/${name}.module.js]
apis:
  ${name}:
    baseUrl: http://127.0.0.1:3000
    # auth: { headers: { Authorization: 'Bearer \${API_TOKEN}' } }`;
}

export function configFile(module?: string): string {
  return `# Every key is in node_modules/countersign/docs/reference/configuration.md.

# How long a proposed write waits for a decision.
changes: { ttl: 24h }

# How long the log of tool calls is kept.
calls: { retention: 30d }

${module ? moduleConfig(module) : EXAMPLE}
`;
}

export const TSCONFIG = `{
  "compilerOptions": {
    "target": "es2023",
    "module": "nodenext",
    "types": ["node"],
    "strict": true,
    "experimentalDecorators": true,
    "emitDecoratorMetadata": true,
    "skipLibCheck": true,
    "rootDir": "src",
    "outDir": "dist"
  },
  "include": ["src"]
}
`;
