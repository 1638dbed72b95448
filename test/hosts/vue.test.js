import { describe } from 'node:test';
import { testFramework } from './support/framework.js';

const component = (props) => `<script setup lang="ts">import 'slide-puzzle/vue';</script>
<template><slide-puzzle ${props} /></template>`;

describe('Vue', () =>
  testFramework('Vue', 'vue-tsc', {
    'WrongMode.vue': [component('mode="weekly"'), /"weekly"/],
    'WrongSize.vue': [component(':size="true"'), /'true' is not assignable/],
    'WrongName.vue': [component(':sise="3"'), /'sise' does not exist/],
    'WrongDetail.vue': [
      component('@slide-puzzle-solved="(event) => event.detail.tile"'),
      /'tile' does not exist/,
    ],
  }));
