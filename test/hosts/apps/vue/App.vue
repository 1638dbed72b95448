<script setup lang="ts">
import { ref } from 'vue';
import Puzzle from './Puzzle.vue';

const size = ref(3);
const isMounted = ref(true);
</script>

<template>
  <button id="resize" @click="size = size === 3 ? 4 : 3">Resize</button>
  <button id="toggle" @click="isMounted = !isMounted">Toggle</button>
  <Puzzle v-if="isMounted" :size="size" />
</template>
