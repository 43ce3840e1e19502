#!/usr/bin/env node
require('../dist/app/load.cjs')('main');
