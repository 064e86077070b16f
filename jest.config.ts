/** @jest-config-loader esbuild-register */
import { mkdirSync } from 'node:fs';
import type { Config } from 'jest';

/** Nx names the package under test. Without it, Jest sees them all and enforces no coverage. */
const testPackage = process.env.TEST_PACKAGE;

const coverageFloors: Record<string, { files: string; percent: number }> = {
  'packages/domain': { files: 'packages/domain/src/**/*.ts', percent: 91 },
  'packages/infrastructure': { files: 'packages/infrastructure/src/mcp/**/*.ts', percent: 81 },
};
// A run against PostgreSQL picks some of the tests, so its coverage says nothing.
const floor = process.env.TEST_DATABASE_URL ? undefined : coverageFloors[testPackage ?? ''];

mkdirSync('reports', { recursive: true });

const config: Config = {
  roots: testPackage ? [testPackage] : ['packages', 'apps', 'tools'],
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: [
    // These need programs besides Node, which .ci/run installs and names.
    ...(process.env.TEST_PROGRAMS ? [] : ['\\.programs\\.spec\\.ts$']),
    // .ci/run names the specs that it runs in a later step.
    ...(process.env.TEST_ELSEWHERE ? [process.env.TEST_ELSEWHERE] : []),
  ],
  modulePathIgnorePatterns: ['<rootDir>/(packages|apps)/[^/]+/dist/', '<rootDir>/dist/'],
  // Tests run on the other packages' source, so they need no build.
  testEnvironmentOptions: {
    customExportConditions: ['@countersign/source', 'node', 'node-addons'],
  },
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: {
            legacyDecorator: true,
            decoratorMetadata: true,
            useDefineForClassFields: false,
          },
        },
      },
    ],
  },
  // These ship only as ES modules.
  transformIgnorePatterns: [
    '/node_modules/(?!\\.pnpm/|(@marcbachmann/cel-js|jose|openid-client|oauth4webapi|oidc-provider)/)',
  ],
  setupFiles: ['reflect-metadata', '<rootDir>/jest.setup.cjs'],
  // Generous, because a test may start processes and databases on a small, busy machine.
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1500MB',
  ...(floor && {
    collectCoverage: true,
    collectCoverageFrom: [floor.files, '!**/*.fixture.ts', '!**/index.ts'],
    coverageReporters: ['text-summary'],
    coverageThreshold: {
      global: {
        statements: floor.percent,
        branches: floor.percent,
        functions: floor.percent,
        lines: floor.percent,
      },
    },
  }),
};

export default config;
